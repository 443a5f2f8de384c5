import type { Point } from '../../../engine/geometry.ts';
import { Camera, type Extent, middleOf } from '../../../ui/web/camera.ts';
import type { Area } from './geometry.ts';

/** In pixels. Smaller cells are too easy to miss, so a tap on them zooms in. */
const SMALLEST_PLAYABLE_CELL = 20;
/** Cells shrink to this share of their comfortable size if that shows the whole board. */
const SQUEEZE = 0.85;

/** A camera on the board, which opens at a size that can be played. */
export class Viewport {
  readonly camera = new Camera();
  /** While fingers move it, the cells are scaled as they are, and not laid out again. */
  isMoving = false;
  private screen: Extent = { width: 1, height: 1 };
  /** The scale that the player chose, or 0 for the whole board. It outlasts a resize. */
  private chosenScale: number | undefined;

  constructor(
    readonly board: Extent,
    private readonly comfortableCell: number,
    private readonly redraw: () => void,
  ) {}

  get showsAll(): boolean {
    return this.camera.scale < this.camera.fittingScale + 0.01;
  }

  get isPlayable(): boolean {
    return this.camera.scale >= SMALLEST_PLAYABLE_CELL;
  }

  /** The whole board can be shown and played at once. */
  get isRoomy(): boolean {
    return this.camera.fittingScale >= SQUEEZE * this.comfortableCell;
  }

  /** In cells. */
  get area(): Area {
    const { camera, screen } = this;
    const size = { width: screen.width / camera.scale, height: screen.height / camera.scale };
    return { ...camera.toBoard({ x: 0, y: 0 }), ...size };
  }

  resize(screen: Extent): void {
    this.screen = screen;
    this.camera.frame(screen, this.board);
    this.scaleTo(this.chosenScale ?? this.playingScale);
  }

  /** For a move of the camera that the player makes. */
  move(change: (camera: Camera) => void): void {
    const { scale } = this.camera;
    change(this.camera);
    if (this.camera.scale !== scale) this.chosenScale = this.showsAll ? 0 : this.camera.scale;
    this.redraw();
  }

  settle(): void {
    this.isMoving = false;
    this.redraw();
  }

  fitAll(): void {
    this.move(() => this.scaleTo(0));
  }

  /** Goes to a size that can be played, with this place of the board in the middle. */
  zoomIn(place: Point): void {
    this.move(() => this.scaleTo(this.playingScale));
    this.centreOn(place);
  }

  centreOn(place: Point): void {
    const { x, y } = this.camera.toScreen(place);
    this.move((camera) => camera.pan({ x: this.middle.x - x, y: this.middle.y - y }));
  }

  /** Keeps a cell clear of the edges, or puts it in the middle if it was out of sight. */
  reveal(corner: Point): void {
    const place = middleOf(corner);
    if (this.camera.shows(place)) this.camera.show(place);
    else this.centreOn(place);
  }

  private get playingScale(): number {
    return this.isRoomy ? 0 : this.comfortableCell;
  }

  private get middle(): Point {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  private scaleTo(scale: number): void {
    this.camera.zoomBy(scale / this.camera.scale, this.middle);
  }
}
