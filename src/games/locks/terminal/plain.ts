export { createPainter } from '../../../ui/plain/terminal/painter.ts';
