; gfx803
