import dice from '@material-symbols/svg-400/rounded/casino.svg';
import back from '@material-symbols/svg-400/rounded/chevron_left.svg';
import forward from '@material-symbols/svg-400/rounded/chevron_right.svg';
import close from '@material-symbols/svg-400/rounded/close.svg';
import system from '@material-symbols/svg-400/rounded/contrast.svg';
import dark from '@material-symbols/svg-400/rounded/dark_mode.svg';
import remove from '@material-symbols/svg-400/rounded/delete.svg';
import fit from '@material-symbols/svg-400/rounded/fit_screen.svg';
import rules from '@material-symbols/svg-400/rounded/help.svg';
import callBack from '@material-symbols/svg-400/rounded/keyboard_double_arrow_left.svg';
import light from '@material-symbols/svg-400/rounded/light_mode.svg';
import more from '@material-symbols/svg-400/rounded/more_vert.svg';
import pause from '@material-symbols/svg-400/rounded/pause.svg';
import play from '@material-symbols/svg-400/rounded/play_arrow.svg';
import redo from '@material-symbols/svg-400/rounded/redo.svg';
import replay from '@material-symbols/svg-400/rounded/replay.svg';
import fold from '@material-symbols/svg-400/rounded/right_panel_close.svg';
import skip from '@material-symbols/svg-400/rounded/skip_next.svg';
import outBack from '@material-symbols/svg-400/rounded/step_out.svg';
import stop from '@material-symbols/svg-400/rounded/stop.svg';
import panel from '@material-symbols/svg-400/rounded/tune.svg';
import undo from '@material-symbols/svg-400/rounded/undo.svg';
import zoomIn from '@material-symbols/svg-400/rounded/zoom_in.svg';
import zoomOut from '@material-symbols/svg-400/rounded/zoom_out.svg';

export const ICONS = {
  back,
  callBack,
  close,
  dark,
  dice,
  fit,
  fold,
  forward,
  light,
  more,
  outBack,
  panel,
  pause,
  play,
  redo,
  remove,
  replay,
  rules,
  skip,
  stop,
  system,
  undo,
  zoomIn,
  zoomOut,
};

export type IconName = keyof typeof ICONS;
