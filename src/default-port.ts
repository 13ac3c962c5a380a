/** Where `gridworlds serve` listens. Fixed, because a browser keeps each port's games apart. */
export const DEFAULT_PORT = 4747;
