import { ChangeDetectionStrategy, Component } from '@angular/core';

/** Checks the output of Safari solutions. */
@Component({
  selector: 'app-check-page',
  template: `<h1>Check a solution</h1>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {}
