import dice from '@material-symbols/svg-400/outlined/casino.svg';
import back from '@material-symbols/svg-400/outlined/chevron_left.svg';
import forward from '@material-symbols/svg-400/outlined/chevron_right.svg';
import close from '@material-symbols/svg-400/outlined/close.svg';
import system from '@material-symbols/svg-400/outlined/contrast.svg';
import dark from '@material-symbols/svg-400/outlined/dark_mode.svg';
import remove from '@material-symbols/svg-400/outlined/delete.svg';
import fit from '@material-symbols/svg-400/outlined/fit_screen.svg';
import rules from '@material-symbols/svg-400/outlined/help.svg';
import callBack from '@material-symbols/svg-400/outlined/keyboard_double_arrow_left.svg';
import light from '@material-symbols/svg-400/outlined/light_mode.svg';
import more from '@material-symbols/svg-400/outlined/more_vert.svg';
import pause from '@material-symbols/svg-400/outlined/pause.svg';
import play from '@material-symbols/svg-400/outlined/play_arrow.svg';
import redo from '@material-symbols/svg-400/outlined/redo.svg';
import replay from '@material-symbols/svg-400/outlined/replay.svg';
import fold from '@material-symbols/svg-400/outlined/right_panel_close.svg';
import skip from '@material-symbols/svg-400/outlined/skip_next.svg';
import outBack from '@material-symbols/svg-400/outlined/step_out.svg';
import stop from '@material-symbols/svg-400/outlined/stop.svg';
import panel from '@material-symbols/svg-400/outlined/tune.svg';
import undo from '@material-symbols/svg-400/outlined/undo.svg';
import zoomIn from '@material-symbols/svg-400/outlined/zoom_in.svg';
import zoomOut from '@material-symbols/svg-400/outlined/zoom_out.svg';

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
