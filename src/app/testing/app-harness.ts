// The real store, reducers, effects and router on virtual time. Only workers and storage stand in.
import { provideLocationMocks } from '@angular/common/testing';
import { TestBed } from '@angular/core/testing';
import { Router, provideRouter } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { Action, Store, provideState, provideStore } from '@ngrx/store';
import { map, timer } from 'rxjs';
import { solve } from '../../engine/flatworld/par';
import { World } from '../../engine/flatworld/world';
import { Choice } from '../../engine/safari/game';
import { traceConquest } from '../../engine/safari/trace';
import { SavedGame } from '../../engine/saved-game';
import * as addressEffects from '../address/address.effects';
import { Solver } from '../flatworld/solver/solver';
import * as flatworldEffects from '../flatworld/state/flatworld.effects';
import { flatworldFeature } from '../flatworld/state/flatworld.reducer';
import * as noticeEffects from '../notices/notices.effects';
import { noticesFeature } from '../notices/notices.reducer';
import { runtimeChecks } from '../runtime-checks';
import { Tracer } from '../safari/recursion/tracer';
import * as safariEffects from '../safari/state/safari.effects';
import { safariFeature } from '../safari/state/safari.reducer';
import { BROWSER_STORAGE } from '../saved-games/browser-storage';
import { NewGameActions } from '../saved-games/saved-games.actions';
import * as savedGameEffects from '../saved-games/saved-games.effects';
import { savedGamesFeature } from '../saved-games/saved-games.reducer';
import { memoryStorage } from './memory-storage';

/** How long a stand-in worker takes. */
export const WORKER_MS = 50;

/** Puts the enclosing suite on Jasmine's clock, and returns a count of RxJS's running timers. */
export function useVirtualTime(): () => number {
  const running = new Set<number>();
  beforeEach(() => {
    running.clear();
    jasmine.clock().install().mockDate();
    // RxJS makes every timer with setInterval. Uninstalling the clock removes these wrappers too.
    const { setInterval, clearInterval } = window;
    Object.assign(window, {
      setInterval: (work: () => void, delay: number) => {
        const id = setInterval(work, delay);
        running.add(id);
        return id;
      },
      clearInterval: (id: number) => {
        running.delete(id);
        clearInterval(id);
      },
    });
  });
  afterEach(() => {
    TestBed.resetTestingModule();
    jasmine.clock().uninstall();
  });
  return () => running.size;
}

const later = <T>(work: () => T) => timer(WORKER_MS).pipe(map(work));

export class AppHarness {
  readonly store: Store;
  readonly router: Router;
  readonly solver = { solve: (world: World) => later(() => solve(world)) };

  constructor(readonly storage = memoryStorage()) {
    TestBed.resetTestingModule().configureTestingModule({
      providers: [
        provideRouter([
          ...['safari', 'flatworld'].map((puzzle) => ({
            path: puzzle,
            data: { puzzle },
            children: [],
          })),
          { path: '', children: [] },
        ]),
        provideLocationMocks(),
        provideStore({}, { runtimeChecks }),
        provideState(flatworldFeature),
        provideState(safariFeature),
        provideState(noticesFeature),
        provideState(savedGamesFeature),
        provideEffects(
          addressEffects,
          flatworldEffects,
          noticeEffects,
          safariEffects,
          savedGameEffects,
        ),
        { provide: BROWSER_STORAGE, useValue: () => storage },
        { provide: Solver, useValue: this.solver },
        {
          provide: Tracer,
          useValue: { watch: ({ board, cell }: Choice) => later(() => traceConquest(board, cell)) },
        },
      ],
    });
    this.store = TestBed.inject(Store);
    this.router = TestBed.inject(Router);
  }

  read<T>(selector: (state: object) => T): T {
    return this.store.selectSignal(selector)();
  }

  get notices(): string[] {
    return this.read(noticesFeature.selectNotices).map(({ text }) => text);
  }

  dispatch(...actions: Action[]): void {
    for (const action of actions) this.store.dispatch(action);
  }

  wait(milliseconds: number): void {
    jasmine.clock().tick(milliseconds);
  }

  /** Waits for promises, such as the router's, without moving the clock. */
  settle(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = () => resolve();
      port2.postMessage(null);
    });
  }

  async visit(address: string): Promise<void> {
    await this.router.navigateByUrl(address);
    await this.settle();
  }

  async open(game: SavedGame): Promise<void> {
    this.dispatch(NewGameActions.requested({ game }));
    await this.settle();
  }
}
