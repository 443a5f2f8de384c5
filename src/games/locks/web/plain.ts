export { Board } from '../../../ui/plain/web/board.tsx';
