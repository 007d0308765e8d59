"""The Lonely Dungeon, designed by Santi Cuiñas."""
