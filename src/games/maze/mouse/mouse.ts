import { type Cell, type Grid, isOpen, neighbour, type Side, UP } from '../grid/grid.ts';
import { MouseStats } from './stats.ts';

/** Quarter turns to the left. */
const TURNS = new Map(Object.entries({ turnLeft: 1, turnLeft90: 1, turnRight: 3, turnRight90: 3 }));
const SENSORS = new Map(Object.entries({ wallFront: 0, wallLeft: 1, wallBack: 2, wallRight: 3 }));
const HALF_STEPS = /^(moveForwardHalf|turn(Left|Right)45|wall(Front|Back)(Left|Right))$/;

export interface Pose {
  cell: Cell;
  facing: Side;
}

type MouseResponse = { reply: string } | { unsupported: true } | undefined;

/** A mouse in a maze, driven by the commands of the mms simulator. */
export class Mouse {
  readonly stats = new MouseStats();
  /** Its pose at the start, and after each turn and each move. */
  readonly poses: Pose[];
  crashes = 0;

  constructor(
    private readonly grid: Grid,
    private readonly start: Cell,
    private readonly goals: readonly Cell[],
  ) {
    this.poses = [{ cell: start, facing: UP }];
  }

  /** Nothing for the commands that only draw, and for unknown ones. */
  execute(line: string): MouseResponse {
    const [command, argument] = line.trim().split(/\s+/, 2);
    const looksFurther = SENSORS.has(command) && (argument ?? '1') !== '1';
    if (HALF_STEPS.test(command) || looksFurther) return { unsupported: true };
    const reply = this.answer(command, argument);
    return reply === undefined ? undefined : { reply: String(reply) };
  }

  private get pose(): Pose {
    return this.poses[this.poses.length - 1];
  }

  private answer(command: string, argument?: string): string | number | boolean | undefined {
    const sensor = SENSORS.get(command);
    if (sensor !== undefined) return !isOpen(this.grid, this.pose.cell, this.turned(sensor));
    const turn = TURNS.get(command);
    if (turn !== undefined) return this.turn(turn);
    switch (command) {
      case 'mazeWidth':
        return this.grid.width;
      case 'mazeHeight':
        return this.grid.height;
      case 'moveForward':
        return this.move(Number(argument ?? 1));
      case 'wasReset':
        return false;
      case 'ackReset':
        return 'ack';
      case 'getStat':
        return this.stats.named(argument ?? '');
      default:
        return undefined;
    }
  }

  private turned(quarters: number): Side {
    return (this.pose.facing + quarters) % 4;
  }

  private turn(quarters: number): string {
    this.poses.push({ cell: this.pose.cell, facing: this.turned(quarters) });
    this.stats.addTurn();
    return 'ack';
  }

  private cellAhead(cells: number): Cell | undefined {
    if (!Number.isInteger(cells) || cells < 1) return undefined;
    let { cell, facing } = this.pose;
    for (let step = 0; step < cells; step++) {
      if (!isOpen(this.grid, cell, facing)) return undefined;
      cell = neighbour(this.grid, cell, facing);
    }
    return cell;
  }

  private move(cells: number): string {
    const cell = this.cellAhead(cells);
    if (cell === undefined) {
      this.crashes++;
      return 'crash';
    }
    if (this.pose.cell === this.start) this.stats.startRun();
    this.stats.addMove(cells);
    this.poses.push({ cell, facing: this.pose.facing });
    const isAtGoal = this.goals.includes(cell);
    if (isAtGoal || cell === this.start) this.stats.endRun(isAtGoal);
    return 'ack';
  }
}
