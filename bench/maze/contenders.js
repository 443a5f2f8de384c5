// Each contender turns a map's rows into a function from two ends to the length of a path.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const isFree = (rows, x, y) => '.GS'.includes(rows[y]?.[x] ?? '@');

function octile(a, b) {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

function lengthOf(points, distance) {
  return points.reduce((sum, point, at) => sum + distance(point, points[at - 1] ?? point), 0);
}

async function tickcade(moves) {
  const { readMaze, findPath } = await import('../../dist/library/maze.js');
  return ({ bytes }) => {
    const maze = readMaze(bytes);
    return (from, to) => findPath(maze, from, to, { moves })?.length ?? 0;
  };
}

function pathfinding() {
  const PF = require('pathfinding');
  return ({ rows, uncounted }) => {
    const walls = rows.map((row, y) => [...row].map((_, x) => Number(!isFree(rows, x, y))));
    const grid = new PF.Grid(walls);
    const finder = PF.JumpPointFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    return (from, to) => {
      const path = finder.findPath(
        ...from,
        ...to,
        uncounted(() => grid.clone()),
      );
      return lengthOf(path, (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]));
    };
  };
}

const LINKS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

function ngraph(algorithm) {
  const graphs = require('ngraph.graph');
  const paths = require('ngraph.path');
  return ({ rows }) => {
    const graph = (graphs.default ?? graphs)();
    const width = rows[0].length;
    const idOf = (x, y) => y * width + x;
    for (let id = 0; id < width * rows.length; id++) {
      const [x, y] = [id % width, Math.floor(id / width)];
      if (!isFree(rows, x, y)) continue;
      graph.addNode(id, { x, y });
      for (const [dx, dy] of LINKS) {
        const isOpen =
          isFree(rows, x + dx, y + dy) && isFree(rows, x + dx, y) && isFree(rows, x, y + dy);
        if (isOpen) graph.addLink(id, idOf(x + dx, y + dy));
      }
    }
    const distance = (a, b) => octile(a.data, b.data);
    const finder = paths[algorithm](graph, { distance, heuristic: distance });
    return (from, to) => lengthOf(finder.find(idOf(...from), idOf(...to)), distance);
  };
}

function l1PathFinder() {
  const createPlanner = require('l1-path-finder');
  const ndarray = require('ndarray');
  return ({ rows }) => {
    const width = rows[0].length;
    const walls = new Uint8Array(width * rows.length).map(
      (_, at) => !isFree(rows, at % width, Math.floor(at / width)),
    );
    const planner = createPlanner(ndarray(walls, [width, rows.length], [1, width]));
    return (from, to) => {
      const length = planner.search(...from, ...to, []);
      return Number.isFinite(length) ? length : 0;
    };
  };
}

export const CONTENDERS = {
  '8-way': () => tickcade(8),
  '4-way': () => tickcade(4),
  pathfinding,
  'ngraph.path A*': () => ngraph('aStar'),
  'ngraph.path NBA*': () => ngraph('nba'),
  'l1-path-finder': l1PathFinder,
};
