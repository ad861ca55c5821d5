"""These checks find what is wrong with a level whose values are each valid."""
