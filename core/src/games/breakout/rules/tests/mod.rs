mod bricks_and_bonuses;
mod physics;
