import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatButtonToggleHarness } from '@angular/material/button-toggle/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { SavedGame } from '@engine/saved-game';
import { SetupForm } from './setup-form';

describe('SetupForm', () => {
  const setup = { seed: '42', size: { width: 8, height: 8 }, roundies: 7 };

  function render() {
    const fixture = TestBed.createComponent(SetupForm);
    const loader = TestbedHarnessEnvironment.loader(fixture);
    const submitted: SavedGame['setup'][] = [];
    const show = (cursor: number) =>
      fixture.componentRef.setInput('game', { puzzle: 'flatworld', setup, moves: [], cursor });
    show(0);
    fixture.componentInstance.submitted.subscribe((game) => submitted.push(game.setup));
    return {
      show,
      submitted,
      text: () => fixture.nativeElement.textContent,
      type: async (label: string, value: string) =>
        (await loader.getHarness(MatInputHarness.with({ label }))).setValue(value),
      numbers: async () => {
        const [, ...fields] = await loader.getAllHarnesses(MatInputHarness);
        return Promise.all(fields.map((field) => field.getValue()));
      },
      choose: async (text: string) =>
        (await loader.getHarness(MatButtonToggleHarness.with({ text }))).check(),
      submit: async () =>
        (await loader.getHarness(MatButtonHarness.with({ text: 'New game' }))).click(),
    };
  }

  it('holds the Roundies to the size that has been typed', async () => {
    const form = render();
    await form.type('Width', '2');
    await form.type('Depth', '3');
    await form.submit();
    expect([form.text(), form.submitted]).toEqual([jasmine.stringContaining('from 1 to 5'), []]);
    await form.type('Roundies', '5');
    await form.submit();
    expect(form.submitted).toEqual([{ seed: '42', size: { width: 2, height: 3 }, roundies: 5 }]);
  });

  it('draws a fresh seed when it is untouched, and takes 1,000 as its messages write it', async () => {
    const form = render();
    await form.submit();
    await form.type('Width', '1,000');
    await form.submit();
    expect(form.submitted).toEqual([
      { ...setup, seed: jasmine.stringMatching(/^[a-z]{6}-\d\d$/) },
      { ...setup, size: { width: 1000, height: 8 } },
    ]);
  });

  it('draws a fresh seed when a refused width has been put back', async () => {
    const form = render();
    await form.type('Width', '1');
    await form.submit();
    await form.type('Width', '8');
    await form.submit();
    expect(form.submitted).toEqual([{ ...setup, seed: jasmine.stringMatching(/^[a-z]{6}-\d\d$/) }]);
  });

  it('shows the numbers that a level deals, and gives free play its own back', async () => {
    const form = render();
    await form.type('Width', '12');
    await form.choose('Hard');
    expect(await form.numbers()).toEqual(['8', '8', '15']);
    await form.choose('Medium');
    expect(await form.numbers()).toEqual(['8', '8', '11']);
    await form.choose('Free');
    expect(await form.numbers()).toEqual(['12', '8', '7']);
  });

  it('keeps what was typed through a move, and draws a seed when there is none', async () => {
    const form = render();
    await form.type('Seed', '');
    form.show(1);
    await form.submit();
    expect(form.submitted).toEqual([{ ...setup, seed: jasmine.stringMatching(/^[a-z]{6}-\d\d$/) }]);
  });
});
