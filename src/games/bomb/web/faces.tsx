// Draws what each type of module shows, small, for the shelf. `devices` draws them at full size.

import type { VNode } from 'preact';
import { t, translate } from '../../../ui/language.ts';
import { textWidth } from '../../../ui/text-width.ts';
import { describeFace, type Face, type Faces } from '../modules/index.ts';
import { colourName } from '../modules/module.ts';
import { linkLabel } from '../modules/relay.ts';
import { MAX_BAR, pressureLabel, soundName } from '../modules/valve.ts';
import { WIRE_COLOURS } from '../presenter/scene.ts';

const BEARINGS = { N: 0, E: 90, S: 180, W: 270 };
const GAUGE_DEGREES = 240;
/** Half a face holds this many columns at a font size of 1. */
const WORD_COLUMNS = 100;

/** A word that is long in this language shrinks, to stay in its half of the face. */
function fontSizeFor(word: string, usual: number): number {
  return Math.min(usual, WORD_COLUMNS / textWidth(word));
}

function PushButton({ colour }: Faces['button']): VNode {
  const name = translate(colourName(colour));
  return (
    <>
      <circle class="bomb-bezel" cx="32" cy="28" r="26" />
      <circle cx="32" cy="28" r="21" fill={`var(--${colour})`} />
      <path class="bomb-shine" d="M17 24a16 16 0 0 1 12-11" />
      <text x="90" y="34" font-size={fontSizeFor(name, 16)}>
        {name}
      </text>
    </>
  );
}

function Password({ letters }: Faces['password']): VNode {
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

function Wires({ wires, pattern }: Faces['wires']): VNode {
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

function Switches({ switches }: Faces['switches']): VNode {
  return (
    <>
      {[...switches].map((way, index) => (
        <g key={index} transform={`translate(${14 + index * 23})`}>
          <rect class="bomb-bezel" x="-9" y="1" width="18" height="40" rx="9" />
          <path class="bomb-lever" d={way === 'u' ? 'M0 21V10' : 'M0 21V32'} />
          <circle cy={way === 'u' ? 9 : 33} r="7" fill="var(--purple)" />
          <text y="55" font-size="14">
            {way}
          </text>
        </g>
      ))}
    </>
  );
}

export function fuseStamp({ errors }: Faces['fuse']): string {
  return t('bomb.fuse.stamp', 'errors ×{errors}', { errors });
}

function Fuse(face: Faces['fuse']): VNode {
  const { amps, errors } = face;
  return (
    <>
      <rect class="bomb-display" x="18" y="4" width="84" height="30" />
      <path fill="var(--muted)" d="M6 2h16v34H6zM98 2h16v34H98z" />
      <text class="bomb-lit" x="60" y="25">
        {amps} A
      </text>
      <text x="60" y="53" font-size="14" fill={errors > 0 ? 'var(--bad)' : undefined}>
        {fuseStamp(face)}
      </text>
    </>
  );
}

function Relay(face: Faces['relay']): VNode {
  const name = translate(colourName(face.lamp));
  return (
    <>
      <circle class="bomb-bezel" cx="14" cy="16" r="13" />
      <circle cx="14" cy="16" r="9" fill={`var(--${face.lamp})`} />
      <text x="56" y="21" font-size={fontSizeFor(name, 15)}>
        {name}
      </text>
      <rect class="bomb-display" x="88" y="1" width="30" height="32" rx="5" />
      <text class="bomb-lit" x="103" y="24">
        {face.digit}
      </text>
      <path class="bomb-lever" d="M103 35v12H84m5-5-5 5 5 5" />
      <text x="44" y="53" font-size="17">
        {linkLabel(face)}
      </text>
    </>
  );
}

export function Arrow({ heading }: { heading: keyof typeof BEARINGS }): VNode {
  return (
    <path fill="var(--cyan)" d="M0-9l8 9H3v9h-6V0h-5z" transform={`rotate(${BEARINGS[heading]})`} />
  );
}

function Compass({ start, moves }: Faces['compass']): VNode {
  return (
    <>
      <circle class="bomb-bezel" cx="25" cy="29" r="24" />
      <path fill="var(--red)" d="M25 3l6 12H19z" />
      <text x="25" y="37" font-size="19">
        {start}
      </text>
      {moves.map((move, index) => (
        <g key={index} transform={`translate(${65 + index * 22} 18)`}>
          <Arrow heading={move} />
          <text y="30" font-size="17">
            {move}
          </text>
        </g>
      ))}
    </>
  );
}

export function Gauge({ bar }: { bar: number }): VNode {
  return (
    <>
      <circle class="bomb-bezel" cx="28" cy="28" r="26" />
      <path class="bomb-scale" d="M10.7 38A20 20 0 1 1 45.3 38" pathLength={MAX_BAR} />
      <path
        fill="var(--pink)"
        d="M28 9l4 21h-8z"
        transform={`rotate(${(bar / MAX_BAR - 0.5) * GAUGE_DEGREES} 28 28)`}
      />
      <circle cx="28" cy="28" r="4" />
    </>
  );
}

function Valve({ sound, bar }: Faces['valve']): VNode {
  const name = translate(soundName(sound));
  return (
    <>
      <Gauge bar={bar} />
      <text x="88" y="24" font-size={fontSizeFor(name, 17)} fill="var(--pink)">
        {name}
      </text>
      <text x="88" y="46" font-size="17">
        {translate(pressureLabel(bar))}
      </text>
    </>
  );
}

export function FacePicture({ face }: { face: Face }): VNode {
  return (
    <svg
      class="bomb-face"
      viewBox="0 0 120 57"
      role="img"
      aria-label={translate(describeFace(face))}
    >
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
