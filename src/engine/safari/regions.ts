/** The groups of prey that touch, sideways or diagonally. */
export interface Regions {
  /** Each cell's region. Cells that are not prey are in region 0, whose size is 0. */
  readonly labels: Int32Array;
  /** The number of cells in each region. */
  readonly sizes: Int32Array;
}

/**
 * Labels the regions in two passes over rows of letter codes that have an empty frame. The first
 * gives each cell an earlier neighbour's label and notes which labels meet; the second merges those.
 */
export function findRegions(codes: Uint8Array, stride: number, isPrey: Uint8Array): Regions {
  const labels = new Int32Array(codes.length);
  // A union-find forest in which a parent is always the smaller label.
  const parents = [0];
  for (let cell = stride; cell < codes.length; cell++) {
    if (!isPrey[codes[cell]]) continue;
    // The cell to the north touches the other three earlier neighbours, so they have met already.
    let label = labels[cell - stride];
    if (!label) {
      const west = labels[cell - 1] || labels[cell - stride - 1];
      const northEast = labels[cell - stride + 1];
      label = west && northEast ? merge(parents, west, northEast) : west | northEast;
      if (!label) parents.push((label = parents.length));
    }
    labels[cell] = label;
  }

  const roots = Int32Array.from(parents);
  for (let label = 1; label < roots.length; label++) roots[label] = roots[roots[label]];
  const sizes = new Int32Array(roots.length);
  for (let cell = stride; cell < labels.length; cell++) {
    labels[cell] = roots[labels[cell]];
    sizes[labels[cell]]++;
  }
  sizes[0] = 0;
  return { labels, sizes };
}

function merge(parents: number[], a: number, b: number): number {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  const root = Math.min(rootA, rootB);
  parents[Math.max(rootA, rootB)] = root;
  return root;
}

/** Halves the path as it climbs, which keeps the trees flat. */
function rootOf(parents: number[], label: number): number {
  let root = label;
  while (parents[root] !== root) {
    parents[root] = parents[parents[root]];
    root = parents[root];
  }
  return root;
}
