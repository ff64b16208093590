#include "gamecore/catalog/Catalog.h"

#include "gamecore/catalog/Entries.h"

#include <algorithm>

namespace brickloop {

std::string noun(Role role)
{
    return role == Role::Trigger  ? localized("trigger")
           : role == Role::Action ? localized("action")
                                  : localized("behaviour");
}

const Field* BlockInfo::field(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const BlockInfo* Catalog::find(Role role, std::string_view kind) const
{
    if (const BlockInfo* known = builtIn ? builtIn->find(role, kind) : nullptr)
        return known;
    const auto found =
        std::ranges::find_if(blocks, [&](const BlockInfo& info) { return info.role == role && info.kind == kind; });
    return found == blocks.end() ? nullptr : &*found;
}

const Function* Catalog::function(std::string_view name) const
{
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found != functions.end() ? &*found : builtIn ? builtIn->function(name) : nullptr;
}

std::vector<const BlockInfo*> Catalog::all(Role role) const
{
    std::vector<const BlockInfo*> found = builtIn ? builtIn->all(role) : std::vector<const BlockInfo*>();
    for (const BlockInfo& info : blocks)
        if (info.role == role)
            found.push_back(&info);
    return found;
}

Names Catalog::kinds(Role role) const
{
    Names names;
    for (const BlockInfo* info : all(role))
        names.push_back(info->kind);
    return names;
}

const Catalog& standardCatalog()
{
    static const Catalog catalog = [] {
        Catalog all;
        for (const auto add : {addTimeTriggers,      addInputTriggers,     addContactTriggers,    addSpriteTriggers,
                               addPlatformTriggers,  addGridTriggers,      addValueActions,       addMotionActions,
                               addSpriteActions,     addEffectActions,     addDialogueActions,    addSignalActions,
                               addLevelActions,      addControlActions,    addTweenActions,       addStoryboardActions,
                               addCameraActions,     addGridActions,       addListActions,        addTileActions,
                               addMotionBehaviours,  addControlBehaviours, addPlatformBehaviours, addGridBehaviours,
                               addChaseBehaviours,   addContactBehaviours, addLifeBehaviours,     addAttachBehaviours,
                               addCameraBehaviours,  addLookBehaviours,    addDragBehaviours,     addLevelBehaviours,
                               addRouteBlocks,       addSpriteFunctions,   addGameFunctions,      addMathFunctions,
                               addPlaceFunctions,    addPlatformFunctions, addGridFunctions,      addWayFunctions,
                               addSequenceFunctions, addTileFunctions})
            add(all);
        return all;
    }();
    return catalog;
}

} // namespace brickloop
