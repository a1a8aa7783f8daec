# In the gallery's order: the first is the default.
set(mazes garden loops open-room border-exit no-way-out fools-dfs fools-greedy swamp
          level1 level2 level3 level4 hasty-weight hasty-diagonals two-ends meadow)
list(TRANSFORM mazes REPLACE ".+" "${PROJECT_SOURCE_DIR}/mazes/\\0.txt")
embed_files(embedded_mazes embeddedMazes ${mazes})

add_module(loading USES formats PRIVATE embedded_mazes)
