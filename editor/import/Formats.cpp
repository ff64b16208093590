#include "editor/import/Aerial.h"
#include "editor/import/BrickSet.h"
#include "editor/import/Fonts.h"
#include "editor/import/Images.h"
#include "editor/import/Sounds.h"
#include "editor/import/aseprite/Aseprite.h"
#include "editor/import/common/Format.h"
#include "editor/import/ldtk/Ldtk.h"
#include "editor/import/sheets/Sheets.h"
#include "editor/import/sokoban/Sokoban.h"
#include "editor/import/tiled/TiledFormat.h"
#include "editor/import/xaml/Xaml.h"

namespace brickloop {

std::vector<ImportFormat> importFormats()
{
    return {
        mapFolderFormat(), xamlFormat(),  asepriteFormat(), ldtkFormat(), sheetFormat(),    tiledFormat(),
        sokobanFormat(),   imageFormat(), soundFormat(),    fontFormat(), brickSetFormat(),
    };
}

} // namespace brickloop
