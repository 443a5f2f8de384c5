// The large modules whose instruction is entered on keys.
import type { VNode } from 'preact';
import { translate } from '../../../../ui/language.ts';
import type { Faces } from '../../modules/index.ts';
import { colourName } from '../../modules/module.ts';
import { linkLabel } from '../../modules/relay.ts';
import { Arrow } from '../faces.tsx';
import { type DeviceProps, Entry, Keys } from './controls.tsx';

export function Password(device: DeviceProps<Faces['password']>): VNode {
  const letters = [...device.face.letters];
  const pitch = Math.min(34, 220 / letters.length);
  return (
    <>
      <rect class="bomb-display" x="4" y="3" width="232" height="59" rx="6" />
      {letters.map((letter, index) => {
        const x = 120 + (index - (letters.length - 1) / 2) * pitch;
        return (
          <g key={index}>
            <text x={x} y="29" font-size="25" fill="var(--gold)">
              {letter}
            </text>
            <Entry x={x} y={54} text={device.instruction[index]} />
          </g>
        );
      })}
      <Keys {...device} />
    </>
  );
}

export function Relay(device: DeviceProps<Faces['relay']>): VNode {
  const { face, instruction } = device;
  return (
    <>
      <circle class="bomb-bezel" cx="34" cy="24" r="21" />
      <circle cx="34" cy="24" r="16" fill={`var(--${face.lamp})`} />
      <path class="bomb-shine" d="M23 21a12 12 0 0 1 9-8" />
      <text x="34" y="59" font-size="13">
        {translate(colourName(face.lamp))}
      </text>
      <rect class="bomb-display" x="70" y="8" width="38" height="46" rx="5" />
      <text x="89" y="42" font-size="30" fill="var(--gold)">
        {face.digit}
      </text>
      <text x="151" y="27" font-size="20">
        {linkLabel(face)}
      </text>
      <path class={`bomb-coil ${instruction && 'bomb-live'}`} d={`M109 47h12${COIL}h13`} />
      <rect class="bomb-display" x="195" y="8" width="38" height="46" rx="5" />
      <Entry x={214} y={39} text={instruction[0]} />
      <Keys {...device} />
    </>
  );
}

const COIL = 'c0-15 12-15 12 0'.repeat(5);

export function Compass(device: DeviceProps<Faces['compass']>): VNode {
  const { face, instruction } = device;
  return (
    <>
      <circle cx="36" cy="33" r="29" fill="var(--black)" stroke="var(--gold)" stroke-width="3" />
      <path fill="var(--faint)" d="M36 61l5-11H31zM8 33l9-4v8zM64 33l-9-4v8z" />
      <path fill="var(--red)" d="M36 5l6 14H30z" />
      <text x="36" y="42" font-size="24">
        {face.start}
      </text>
      <rect class="bomb-display" x="74" y="3" width="162" height="59" rx="6" />
      {face.moves.map((move, index) => (
        <g key={index} transform={`translate(${103 + index * 52} 20)`}>
          <g transform="translate(-10)">
            <Arrow heading={move} />
          </g>
          <text x="11" y="7" font-size="20">
            {move}
          </text>
          <Entry x={0} y={34} text={instruction[index]} />
        </g>
      ))}
      <Keys {...device} />
    </>
  );
}
