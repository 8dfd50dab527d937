export const impurity = {};
