/** Why the latest request was refused, and how many in a row have been. */
export interface ShownRefusal {
  readonly message: string;
  readonly count: number;
}

/** The refusal that follows another, if there was one. */
export function nextRefusal(before: ShownRefusal | null, message: string): ShownRefusal {
  return { message, count: (before?.count ?? 0) + 1 };
}
