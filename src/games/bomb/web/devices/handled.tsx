// The large modules that are pressed, cut, flipped, fitted or turned.
import type { VNode } from 'preact';
import { t, translate } from '../../../../ui/language.ts';
import { type Faces, MODULE_TYPES } from '../../modules/index.ts';
import { colourName } from '../../modules/module.ts';
import { pressureLabel, soundName } from '../../modules/valve.ts';
import { WIRE_COLOURS } from '../../presenter/scene.ts';
import { switchesAfter } from '../../presenter/touch.ts';
import { fuseStamp, Gauge } from '../faces.tsx';
import { Control, type DeviceProps, Entry } from './controls.tsx';

function countOf(key: string, instruction: string): number {
  return instruction.split(key).length - 1;
}

export function PushButton({ face, instruction, touch }: DeviceProps<Faces['button']>): VNode {
  const presses = countOf('p', instruction);
  const paint = `var(--${face.colour})`;
  const label = t('bomb.touch.press', 'Press the button');
  return (
    <>
      <Control part="p" label={label} box={[4, 0, 144, 140]} touch={touch}>
        <circle cx="72" cy="70" r="67" fill="var(--black)" />
        <circle class="bomb-hazard" cx="72" cy="70" r="62" pathLength="24" />
        <circle cx="72" cy="73" r="50" fill={paint} opacity="0.5" />
        <g class="bomb-cap">
          <circle cx="72" cy="67" r="50" fill={paint} />
          <path class="bomb-shine" d="M33 60a40 40 0 0 1 31-32" />
        </g>
        {presses > 0 && <circle key={presses} class="bomb-ripple" cx="72" cy="70" r="50" />}
      </Control>
      <text x="193" y="46" font-size="18">
        {translate(colourName(face.colour))}
      </text>
      <rect class="bomb-display" x="162" y="62" width="62" height="40" rx="6" />
      <Entry x={193} y={90} text={`×${presses}`} />
    </>
  );
}

function Wire({ colour, isCut, bend }: { colour: string; isCut: boolean; bend: number }): VNode {
  const path = isCut ? 'M21 24q0 18 9 32M21 116q0-18-9-32' : `M21 24c${bend} 30 ${-bend} 62 0 92`;
  return (
    <g fill="none">
      {isCut && (
        <path
          stroke="var(--orange)"
          stroke-width="2"
          d="M30 56l8 9m-8-9l3 12M12 84l-8-9m8 9l-3-12"
        />
      )}
      <path d={path} stroke="var(--muted)" stroke-width="13" />
      <path d={path} stroke={colour} stroke-width="11" />
      <path d={path} stroke="var(--white)" stroke-width="2" opacity="0.35" />
      {isCut && (
        <path
          class="bomb-snip"
          d="M21 58v-12m0 36v12M9 70H-3m36 0h12M12 61l-8-8m26 26l8 8M30 61l8-8M12 79l-8 8"
        />
      )}
    </g>
  );
}

export function Wires({ face, instruction, touch }: DeviceProps<Faces['wires']>): VNode {
  return (
    <>
      {face.wires.map((wire, index) => {
        const part = String(index + 1);
        const label = t('bomb.touch.cut', 'Cut wire {position}', { position: part });
        const isCut = instruction === part;
        return (
          <Control
            key={part}
            {...{ part, label, touch }}
            pressed={isCut}
            box={[index * 41, 0, 41, 140]}
          >
            <Wire
              colour={`var(--${WIRE_COLOURS[wire]})`}
              isCut={isCut}
              bend={index % 2 ? 16 : -13}
            />
            <path class="bomb-display" d="M6 2h30v23H6zM6 115h30v23H6z" />
            <text x="21" y="20" font-size="18">
              {wire}
            </text>
            <text x="21" y="132" font-size="16" fill="var(--muted)">
              {part}
            </text>
          </Control>
        );
      })}
      <path fill="var(--gold)" d="M206 55l8-9h17l8 9v33h-33z" />
      <text x="222.5" y="77" font-size="22" fill="var(--black)">
        #{face.pattern}
      </text>
    </>
  );
}

export function Switches({ face, instruction, touch }: DeviceProps<Faces['switches']>): VNode {
  return (
    <>
      {switchesAfter(face, instruction).map((way, index) => {
        const part = String(index + 1);
        const label = t('bomb.touch.flip', 'Flip switch {position}', { position: part });
        const pressed = way !== face.switches[index];
        return (
          <Control key={part} {...{ part, label, pressed, touch }} box={[index * 48, 0, 48, 140]}>
            <text x="24" y="15" font-size="15" fill="var(--muted)">
              {part}
            </text>
            <rect
              class="bomb-display"
              x="7"
              y="22"
              width="34"
              height="92"
              rx="17"
              stroke-width={pressed ? 4 : 1}
            />
            <circle cx="24" cy="68" r="12" fill="var(--faint)" />
            <g class={`bomb-toggle bomb-toggle-${way}`}>
              <path fill="var(--text)" d="M20 70l-2-28h12l-2 28z" />
              <circle cx="24" cy="39" r="13" fill={pressed ? 'var(--gold)' : 'var(--purple)'} />
            </g>
            <text x="24" y="134" font-size="20">
              {way}
            </text>
          </Control>
        );
      })}
    </>
  );
}

function Cartridge({ letter }: { letter: string }): VNode {
  return (
    <>
      <rect x="8" y="6" width="24" height="54" fill="var(--cyan)" />
      <path fill="var(--text)" d="M6 2h28v13H6zM6 51h28v13H6z" />
      <text x="20" y="40" font-size="21" fill="var(--black)">
        {letter}
      </text>
    </>
  );
}

export function Fuse({ face, instruction, touch }: DeviceProps<Faces['fuse']>): VNode {
  const spares = [...MODULE_TYPES.fuse.keys];
  return (
    <>
      <rect class="bomb-display" x="22" y="6" width="124" height="36" />
      <path fill="var(--muted)" d="M6 3h20v42H6zM142 3h20v42h-20z" />
      <text x="84" y="33" font-size="25" fill="var(--gold)">
        {face.amps} A
      </text>
      <text x="84" y="63" font-size="16" fill={face.errors > 0 ? 'var(--bad)' : undefined}>
        {fuseStamp(face)}
      </text>
      <g transform="translate(186 1)">
        <path class="bomb-coil" d="M-23 23h12V8H4M36 58h14" />
        <rect class="bomb-display" x="3" width="34" height="66" rx="4" />
        {spares.includes(instruction) && (
          <g key={instruction} class="bomb-fitted">
            <Cartridge letter={instruction} />
          </g>
        )}
      </g>
      {spares.map((part, index) => {
        const label = t('bomb.touch.fit', 'Fit fuse {letter}', { letter: part });
        const pressed = instruction === part;
        return (
          <Control key={part} {...{ part, label, pressed, touch }} box={[index * 40, 73, 40, 67]}>
            <g class="bomb-cap" opacity={pressed ? 0.2 : 1}>
              <Cartridge letter={part} />
            </g>
          </Control>
        );
      })}
    </>
  );
}

const DEGREES_A_TURN = 100;

export function Valve({ face, instruction, touch }: DeviceProps<Faces['valve']>): VNode {
  const turns = countOf('r', instruction) - countOf('l', instruction);
  const ways = { l: t('bomb.touch.left', 'Turn left'), r: t('bomb.touch.right', 'Turn right') };
  return (
    <>
      <path stroke="var(--faint)" stroke-width="14" fill="none" d="M40 60V70h192" />
      <g transform="translate(1 2) scale(1.4)">
        <Gauge bar={face.bar} />
      </g>
      <text x="42" y="106" font-size="18" fill="var(--pink)">
        {translate(soundName(face.sound))}
      </text>
      <text x="42" y="128" font-size="18">
        {translate(pressureLabel(face.bar))}
      </text>
      <g transform="translate(163 66)">
        <g class="bomb-wheel" style={{ transform: `rotate(${turns * DEGREES_A_TURN}deg)` }}>
          <circle r="38" />
          <path d="M0 0v-38M0 0l33 19M0 0l-33 19" />
        </g>
        <circle r="9" fill="var(--gold)" />
        <rect class="bomb-display" x="-24" y="47" width="48" height="26" rx="5" />
        <Entry x={-9} y={67} text={instruction[0]} />
        <Entry x={9} y={67} text={instruction[1]} />
      </g>
      {Object.entries(ways).map(([part, label], index) => (
        <Control key={part} {...{ part, label, touch }} box={[87 + index * 76, 0, 76, 140]}>
          <g class="bomb-cap">
            <path
              class="bomb-turn"
              d="M62 13A55 55 0 0 0 23 50m-7-12l7 12 12-7"
              transform={index ? 'matrix(-1 0 0 1 76 0)' : undefined}
            />
            <text x={index ? 62 : 14} y="22" font-size="20">
              {part}
            </text>
          </g>
        </Control>
      ))}
    </>
  );
}
