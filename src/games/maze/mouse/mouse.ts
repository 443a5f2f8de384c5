import type { Point } from '../../../engine/geometry.ts';
import { type Cell, type Grid, pointOf } from '../grid/grid.ts';
import { tileOf } from '../grid/tiles.ts';
import { ahead, cellHolding, freeHalfSteps, type Heading, NORTH } from './half-steps.ts';
import { MouseStats } from './stats.ts';

/** Both give eighths of a turn to the left. */
const TURNS = new Map(
  Object.entries({
    turnLeft45: 1,
    turnLeft: 2,
    turnLeft90: 2,
    turnRight: 6,
    turnRight90: 6,
    turnRight45: 7,
  }),
);
const SENSORS = new Map(
  Object.entries({
    wallFront: 0,
    wallFrontLeft: 1,
    wallLeft: 2,
    wallBackLeft: 3,
    wallBack: 4,
    wallBackRight: 5,
    wallRight: 6,
    wallFrontRight: 7,
  }),
);

export interface Pose {
  /** In half steps. */
  place: Point;
  heading: Heading;
  /** The half steps that it has just driven to get here. */
  driven: number;
}

/** As in mms, whatever is not a whole number is 0. */
function countIn(argument = '1'): number {
  return Number.isInteger(Number(argument)) ? Number(argument) : 0;
}

/** A mouse in a maze, driven by the commands of the mms simulator. */
export class Mouse {
  readonly stats = new MouseStats();
  /** Its pose at the start, and after each turn, move and reset. */
  readonly poses: Pose[];
  crashes = 0;

  constructor(
    private readonly grid: Grid,
    private readonly start: Cell,
    private readonly goals: readonly Cell[],
  ) {
    this.poses = [{ place: tileOf(pointOf(grid, start)), heading: NORTH, driven: 0 }];
  }

  /** The answer. Nothing for the commands that only draw, and for unknown ones. */
  execute(line: string): string | number | boolean | undefined {
    const [command, argument] = line.trim().split(/\s+/, 2);
    const sensor = SENSORS.get(command);
    if (sensor !== undefined) return this.seesWall(sensor, Math.max(1, countIn(argument)));
    const turn = TURNS.get(command);
    if (turn !== undefined) return this.turn(turn);
    switch (command) {
      case 'mazeWidth':
        return this.grid.width;
      case 'mazeHeight':
        return this.grid.height;
      case 'moveForward':
        return this.move(2 * countIn(argument));
      case 'moveForwardHalf':
        return this.move(countIn(argument));
      case 'wasReset':
        return false;
      case 'ackReset':
        return this.reset();
      case 'getStat':
        return this.stats.named(argument ?? '');
      default:
        return undefined;
    }
  }

  private get pose(): Pose {
    return this.poses[this.poses.length - 1];
  }

  private get cell(): Cell {
    return cellHolding(this.grid, this.pose.place);
  }

  private turned(eighths: number): Heading {
    return (this.pose.heading + eighths) % 8;
  }

  private seesWall(eighths: number, halfSteps: number): boolean {
    return freeHalfSteps(this.grid, this.pose.place, this.turned(eighths), halfSteps) < halfSteps;
  }

  private turn(eighths: number): string {
    this.poses.push({ place: this.pose.place, heading: this.turned(eighths), driven: 0 });
    this.stats.addTurn();
    return 'ack';
  }

  /** A mouse that asks for too much drives up to the wall, and mms charges for all that it asked. */
  private move(halfSteps: number): string {
    const { place, heading } = this.pose;
    const driven = freeHalfSteps(this.grid, place, heading, halfSteps);
    if (driven > 0) {
      if (this.cell === this.start) this.stats.startRun();
      this.stats.addMove(halfSteps / 2);
      this.poses.push({ place: ahead(place, heading, driven), heading, driven });
      const isAtGoal = this.goals.includes(this.cell);
      if (isAtGoal || this.cell === this.start) this.stats.endRun(isAtGoal);
      if (driven === halfSteps) return 'ack';
    }
    this.crashes++;
    return 'crash';
  }

  private reset(): string {
    this.poses.push(this.poses[0]);
    this.stats.addReset();
    return 'ack';
  }
}
