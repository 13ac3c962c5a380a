import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Action, Store } from '@ngrx/store';
import { IconButton } from '../../ui/icons/icon-button';
import { Notice, NoticeActions } from './notices.actions';
import { noticesFeature } from './notices.reducer';

/** Messages from outside the game. Unlike snack bars they stack: a bad address must not hide a full disk. */
@Component({
  selector: 'app-notice-list',
  imports: [IconButton, MatButton],
  template: `
    @for (notice of notices(); track notice.topic) {
      <div class="notice">
        <p role="alert">{{ notice.text }}</p>
        @if (notice.offer; as offer) {
          <button matButton (click)="accept(offer.action)">{{ offer.label }}</button>
        }
        <app-icon-button icon="close" label="Dismiss" (pressed)="dismiss(notice)" />
      </div>
    }
  `,
  styleUrl: './notice-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoticeList {
  private readonly store = inject(Store);

  protected readonly notices = this.store.selectSignal(noticesFeature.selectNotices);

  protected accept(action: Action): void {
    this.store.dispatch(action);
  }

  protected dismiss({ topic }: Notice): void {
    this.store.dispatch(NoticeActions.dismissed({ topic }));
  }
}
