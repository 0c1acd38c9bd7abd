import { library } from '../../scripts/bundle.ts';

export default library();
