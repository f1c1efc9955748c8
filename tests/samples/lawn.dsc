belief network "lawn"
// Rows by the indices of their states, the first parent fastest.
node Rain {
  type : discrete [ 3 ] = { "none", "light", "heavy" };
  position : (100, 50);
}
node Hose {
  type : discrete [ 2 ] = { "off", "on" };
  position = (300, 50);
}
node Grass {
  name : "State of the grass";
  type : discrete [ 2 ] = { "dry", "wet" };
  position : (200, 150);
  category : "garden; lawn";
}
probability ( Rain ) {
   0.5, 0.3, 0.2;
}
probability ( Hose ) {
   0.75, 0.25;
}
probability ( Grass | Rain, Hose ) {
  (0, 0) : 1, 0;
  (1, 0) : 0.4, 0.6;
  (2, 0) : 0.1, 0.9;
  (0, 1) : 0.3, 0.7;
  (1, 1) : 0.2, 0.8;
  default : 0.05, 0.95;
}
