/** Union-find over the numbers below a size. */
export class UnionFind {
  /** A member's parent, or for a root, minus the size of its set. */
  private readonly links: Int32Array;

  constructor(size: number) {
    this.links = new Int32Array(size).fill(-1);
  }

  rootOf(member: number): number {
    const { links } = this;
    let root = member;
    while (links[root] >= 0) {
      const parent = links[root];
      if (links[parent] >= 0) links[root] = links[parent];
      root = parent;
    }
    return root;
  }

  /** Returns false if they were in one set already. */
  join(one: number, other: number): boolean {
    const { links } = this;
    const first = this.rootOf(one);
    const second = this.rootOf(other);
    if (first === second) return false;
    const larger = links[first] <= links[second] ? first : second;
    const smaller = first + second - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
  }
}
