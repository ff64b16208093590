#include "editor/import/update/Merge.h"

namespace brickloop {

namespace {

Digest digestOfRoute(const Route& route)
{
    return digestOfAll(route.path.text());
}

} // namespace

void mergeRoutes(const Merge& merge, std::vector<Route>& ours, const std::vector<Route>& theirs)
{
    const auto scopeOf = [&](const std::string& name) {
        return merge.within(digestOfAll("route", name), localized("route “{}”", name));
    };
    const auto isAsGiven = [&](const Route& own, const std::string& name) {
        return scopeOf(name).baseHas("path", digestOfRoute(own));
    };
    const auto isDropped = [&](const Route& own) {
        return indexByName(theirs, own.name) < 0 && isAsGiven(own, own.name) &&
               !merge.isNeeded(RefKind::Route, own.name);
    };
    std::erase_if(ours, isDropped);

    for (const Route& given : theirs) {
        const Merge scope = scopeOf(given.name);
        auto own = std::ranges::find(ours, given.name, &Route::name);
        // One that the designer has renamed is known by its line.
        if (own == ours.end())
            own = std::ranges::find_if(ours, [&](const Route& each) {
                return indexByName(theirs, each.name) < 0 && isAsGiven(each, given.name);
            });
        if (own != ours.end() && !scope.baseHas("route") && own->path != given.path) {
            // The designer's own makes way, since the file's objects name the file's route.
            own->name = unusedName(own->name, [&](const std::string& each) {
                return indexByName(ours, each) >= 0 || indexByName(theirs, each) >= 0;
            });
            merge.noteConflict(Winner::File,
                               localized("the name of route “{}”; yours is now “{}”", given.name, own->name));
            own = ours.end();
        }
        scope.addToNextBase("route");
        scope.addToNextBase("path", digestOfRoute(given));
        if (own == ours.end()) {
            // One that the designer has deleted stays away until the file changes it.
            if (!isAsGiven(given, given.name))
                ours.push_back(given);
        } else if (scope.takesTheirs("path", digestOfRoute(*own), digestOfRoute(given), Winner::File,
                                     localizedIn("what was edited", "line"))) {
            own->path = given.path;
        }
    }
}

} // namespace brickloop
