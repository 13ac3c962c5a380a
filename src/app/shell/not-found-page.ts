import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';

/** The page for an address that leads nowhere. */
@Component({
  selector: 'app-not-found-page',
  imports: [MatButton, RouterLink],
  template: `
    <h1>Page not found</h1>
    <p>This address rolled off the edge. Your games are safe on the home page.</p>
    <a matButton="filled" routerLink="/">Go to the home page</a>
  `,
  styles: `
    :host {
      display: block;
      padding: 15vh 24px;
      text-align: center;
    }

    h1 {
      font: var(--mat-sys-headline-medium);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotFoundPage {}
