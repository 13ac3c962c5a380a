import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButtonToggle } from '@angular/material/button-toggle';
import { Store } from '@ngrx/store';
import { PreferenceActions, Switch } from './preferences.actions';
import { preferencesFeature } from './preferences.reducer';

/** A button that switches one preference on and off. Its content is its label. */
@Component({
  selector: 'app-preference-toggle',
  imports: [MatButtonToggle],
  template: `<mat-button-toggle [checked]="preferences()[name()]" (change)="toggle()"
    ><ng-content
  /></mat-button-toggle>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PreferenceToggle {
  private readonly store = inject(Store);

  readonly name = input.required<Switch>();

  protected readonly preferences = this.store.selectSignal(
    preferencesFeature.selectPreferencesState,
  );

  protected toggle(): void {
    this.store.dispatch(PreferenceActions.toggled({ name: this.name() }));
  }
}
