import { createActionGroup, emptyProps } from '@ngrx/store';

export const UpdateActions = createActionGroup({
  source: 'Update',
  events: {
    'Version Ready': emptyProps(),
    'Cache Lost': emptyProps(),
    'Reload Accepted': emptyProps(),
  },
});
