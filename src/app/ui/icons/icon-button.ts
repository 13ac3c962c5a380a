import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { Icon, IconName } from './icon';

/** An icon button whose label serves as both its accessible name and its tooltip. */
@Component({
  selector: 'app-icon-button',
  imports: [Icon, MatIconButton],
  template: `
    <button
      matIconButton
      type="button"
      [attr.aria-label]="label()"
      [title]="label()"
      [disabled]="disabled()"
      (click)="pressed.emit()"
    >
      <app-icon [name]="icon()" />
    </button>
  `,
  styles: `
    :host,
    app-icon {
      display: flex;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class IconButton {
  readonly icon = input.required<IconName>();
  readonly label = input.required<string>();
  readonly disabled = input(false);
  readonly pressed = output();
}
