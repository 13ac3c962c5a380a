import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { IconButton } from '../ui/icons/icon-button';
import { PreferenceActions } from '../ui/preferences/preferences.actions';
import { preferencesFeature } from '../ui/preferences/preferences.reducer';

/** Switches between the system’s theme, light and dark. */
@Component({
  selector: 'app-theme-button',
  imports: [IconButton],
  template: `
    <app-icon-button [icon]="theme()" [label]="'Theme: ' + theme()" (pressed)="switchTheme()" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThemeButton {
  private readonly store = inject(Store);

  protected readonly theme = this.store.selectSignal(preferencesFeature.selectTheme);

  protected switchTheme(): void {
    this.store.dispatch(PreferenceActions.themeSwitched());
  }
}
