name: gfx6
