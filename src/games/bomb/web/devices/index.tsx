import type { VNode } from 'preact';
import { translate } from '../../../../ui/language.ts';
import { describeFace, type Face } from '../../modules/index.ts';
import type { DeviceProps } from './controls.tsx';
import { Fuse, PushButton, Switches, Valve, Wires } from './handled.tsx';
import { Compass, Password, Relay } from './keyed.tsx';

/** A module at full size. Working its controls writes its instruction. */
export function Device({ face, ...state }: DeviceProps<Face>): VNode {
  return (
    <svg class="bomb-face bomb-device" viewBox="0 0 240 140">
      <title>{translate(describeFace(face))}</title>
      {face.type === 'button' && <PushButton face={face} {...state} />}
      {face.type === 'password' && <Password face={face} {...state} />}
      {face.type === 'wires' && <Wires face={face} {...state} />}
      {face.type === 'switches' && <Switches face={face} {...state} />}
      {face.type === 'fuse' && <Fuse face={face} {...state} />}
      {face.type === 'relay' && <Relay face={face} {...state} />}
      {face.type === 'compass' && <Compass face={face} {...state} />}
      {face.type === 'valve' && <Valve face={face} {...state} />}
    </svg>
  );
}
