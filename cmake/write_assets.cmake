# Generates the source for hairpin_embed. String literals compile far faster than lists of numbers.
file(WRITE ${source} "#include \"core/io/assets.h\"

namespace hairpin {
std::span<const Asset> ${function}() {
  static const Asset assets[] = {\n")
while(assets)
  list(POP_FRONT assets name path)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  file(APPEND ${source} "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endwhile()
file(APPEND ${source} "  };\n  return assets;\n}\n}\n")
