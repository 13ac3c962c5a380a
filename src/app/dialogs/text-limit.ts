/** A text box stalls the page on more characters than this, so longer text is held unshown. */
export const LONGEST_SHOWN = 50_000;
