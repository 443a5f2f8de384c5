// The parts that the large modules share. Each is drawn on a plate of 240 by 140.
import type { ComponentChildren, VNode } from 'preact';
import { MODULE_TYPES, type ModuleName } from '../../modules/index.ts';

export interface DeviceProps<Face> {
  face: Face;
  /** What has been done to it so far. */
  instruction: string;
  /** Absent while it can only be looked at. */
  touch: ((part: string) => void) | undefined;
}

interface ControlProps extends Pick<DeviceProps<unknown>, 'touch'> {
  part: string;
  label?: string;
  pressed?: boolean;
  /** Where it takes a touch. Its picture is drawn from the same corner. */
  box: [x: number, y: number, width: number, height: number];
  children: ComponentChildren;
}

/** A picture under a real button, which scales with it. */
export function Control({ part, label, pressed, box, touch, children }: ControlProps): VNode {
  const [x, y, width, height] = box;
  return (
    <g class="bomb-control" transform={`translate(${x} ${y})`}>
      <g class="bomb-picture">{children}</g>
      {touch && (
        <foreignObject width={width} height={height}>
          <button
            type="button"
            aria-label={label ?? part}
            aria-pressed={pressed}
            onClick={() => touch(part)}
          />
        </foreignObject>
      )}
    </g>
  );
}

const KEYS_ACROSS = 5;
const KEY = { width: 47, height: 37 };

/** Two rows of keys along the foot of the plate. */
export function Keys({ face, touch }: DeviceProps<{ type: ModuleName }>): VNode {
  const keys = [...MODULE_TYPES[face.type].keys];
  const indent = ((2 * KEYS_ACROSS - keys.length) * KEY.width) / 2;
  return (
    <>
      {keys.map((key, index) => {
        const row = Math.floor(index / KEYS_ACROSS);
        const x = 2.5 + (index % KEYS_ACROSS) * KEY.width + row * indent;
        const y = 66 + row * KEY.height;
        return (
          <Control key={key} part={key} box={[x, y, KEY.width, KEY.height]} touch={touch}>
            <rect x="2" y="6" width="43" height="29" rx="6" fill="var(--faint)" />
            <g class="bomb-cap">
              <rect x="2" y="2" width="43" height="29" rx="6" fill="var(--text)" />
              <text x="23.5" y="23" font-size="19" fill="var(--black)">
                {key}
              </text>
            </g>
          </Control>
        );
      })}
    </>
  );
}

/** One character of the instruction on a display, or the blank that waits for it. */
export function Entry({ x, y, text = '_' }: { x: number; y: number; text?: string }): VNode {
  return (
    <text key={text} class="bomb-entry" x={x} y={y}>
      {text}
    </text>
  );
}
