"""A module for each kind of exercise, named as files name it. Its class is its `KIND`."""
