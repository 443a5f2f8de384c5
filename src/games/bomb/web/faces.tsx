import type { VNode } from 'preact';
import type { ButtonFace } from '../modules/button.ts';
import { describeFace, type Face } from '../modules/index.ts';
import type { PasswordFace } from '../modules/password.ts';
import type { WiresFace } from '../modules/wires.ts';
import { WIRE_COLOURS } from '../presenter/scene.ts';
import { Compass, Fuse, Relay, Switches, Valve } from './gadgets.tsx';

function PushButton({ colour }: ButtonFace): VNode {
  return (
    <>
      <circle class="bomb-bezel" cx="32" cy="28" r="26" />
      <circle cx="32" cy="28" r="21" fill={`var(--${colour})`} />
      <path class="bomb-shine" d="M17 24a16 16 0 0 1 12-11" />
      <text x="90" y="34" font-size="16">
        {colour}
      </text>
    </>
  );
}

function Password({ letters }: PasswordFace): VNode {
  const middle = (letters.length - 1) / 2;
  return (
    <>
      <rect class="bomb-display" x="1" y="9" width="118" height="38" rx="5" />
      {[...letters].map((letter, index) => (
        <text key={index} class="bomb-lit" x={60 + (index - middle) * 12.4} y="34">
          {letter}
        </text>
      ))}
    </>
  );
}

function Wires({ wires, pattern }: WiresFace): VNode {
  return (
    <>
      {wires.map((wire, index) => {
        const bend = index % 2 === 0 ? 7 : -5;
        const path = `M0 4c${bend} 11 ${-bend} 21 0 32`;
        return (
          <g key={index} transform={`translate(${9 + index * 18})`}>
            <path class="bomb-sheath" d={path} />
            <path class="bomb-wire" d={path} stroke={`var(--${WIRE_COLOURS[wire]})`} />
            <text y="55" font-size="15">
              {wire}
            </text>
          </g>
        );
      })}
      <path class="bomb-rail" d="M4 3h82M4 37h82" />
      <text x="106" y="27" font-size="19">
        #{pattern}
      </text>
    </>
  );
}

export function FacePicture({ face }: { face: Face }): VNode {
  return (
    <svg class="bomb-face" viewBox="0 0 120 57" role="img" aria-label={describeFace(face)}>
      {face.type === 'button' && <PushButton {...face} />}
      {face.type === 'password' && <Password {...face} />}
      {face.type === 'wires' && <Wires {...face} />}
      {face.type === 'switches' && <Switches {...face} />}
      {face.type === 'fuse' && <Fuse {...face} />}
      {face.type === 'relay' && <Relay {...face} />}
      {face.type === 'compass' && <Compass {...face} />}
      {face.type === 'valve' && <Valve {...face} />}
    </svg>
  );
}
