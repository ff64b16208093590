#include "gamecore/model/Route.h"

namespace brickloop {

const Schema<Route>& Route::schema()
{
    static const Schema<Route> fields{
        field("name", &Route::name, "What behaviours and rules call it."),
        field("path", &Route::path, "The line or curve, in the level."),
    };
    return fields;
}

} // namespace brickloop
