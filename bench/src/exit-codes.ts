/** The exit code of a figure that lacks its data, its peers or its hardware. The docs then keep its old text. */
export const SKIPPED: number = 3;
