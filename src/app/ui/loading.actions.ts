import { createActionGroup, emptyProps } from '@ngrx/store';

/** The code of a page or a dialog is fetched on first use, which fails while offline. */
export const LoadingActions = createActionGroup({
  source: 'Loading',
  events: { Failed: emptyProps() },
});
