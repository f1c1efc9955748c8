net Lawn1
{
 HEADER = { ID = Lawn1; NAME = "lawn"; };
 USER_PROPERTIES = { };
 node Rain
  {
   TYPE = CPT;
   HEADER = { ID = Rain; NAME = "Rain"; };
   SCREEN = { POSITION = { CENTER_X = 100; CENTER_Y = 50; WIDTH = 76; HEIGHT = 36; }; COLOR = 16250597; };
   PARENTS = ();
   DEFINITION = { NAMESTATES = (none, light, heavy); PROBABILITIES = (0.5, 0.3, 0.2); };
  };
 node Hose
  {
   TYPE = CPT;
   SCREEN = { POSITION = { CENTER_X = 300; CENTER_Y = 50; }; };
   PARENTS = ();
   DEFINITION = { NAMESTATES = (off, on); PROBABILITIES = (0.75, 0.25); };
  };
 node Grass
  {
   TYPE = CPT;
   HEADER = { ID = Grass; NAME = "State of the grass"; };
   SCREEN = { POSITION = { CENTER_X = 200; CENTER_Y = 150; }; };
   PARENTS = (Rain, Hose);
   DEFINITION =
    {
     NAMESTATES = (dry, wet);
     PROBABILITIES = (1, 0, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8,
                      0.1, 0.9, 0.05, 0.95);
    };
  };
 OBSERVATION_COST = { node Rain { PARENTS = (); COSTS = (0.00000000); }; };
};
