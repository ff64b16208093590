#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

// One function for each file of the catalog's subfolders. Lists and the manual show entries in the order added.

void addTimeTriggers(Catalog& catalog);
void addInputTriggers(Catalog& catalog);
void addContactTriggers(Catalog& catalog);
void addGridTriggers(Catalog& catalog);
void addSpriteTriggers(Catalog& catalog);
void addPlatformTriggers(Catalog& catalog);

void addValueActions(Catalog& catalog);
void addMotionActions(Catalog& catalog);
void addSpriteActions(Catalog& catalog);
void addEffectActions(Catalog& catalog);
void addSignalActions(Catalog& catalog);
void addLevelActions(Catalog& catalog);
void addDialogueActions(Catalog& catalog);
void addControlActions(Catalog& catalog);
void addTweenActions(Catalog& catalog);
void addStoryboardActions(Catalog& catalog);
void addCameraActions(Catalog& catalog);
void addGridActions(Catalog& catalog);
void addListActions(Catalog& catalog);
void addTileActions(Catalog& catalog);

void addMotionBehaviours(Catalog& catalog);
void addControlBehaviours(Catalog& catalog);
void addPlatformBehaviours(Catalog& catalog);
void addGridBehaviours(Catalog& catalog);
void addChaseBehaviours(Catalog& catalog);
void addContactBehaviours(Catalog& catalog);
void addLifeBehaviours(Catalog& catalog);
void addAttachBehaviours(Catalog& catalog);
void addCameraBehaviours(Catalog& catalog);
void addLevelBehaviours(Catalog& catalog);
void addLookBehaviours(Catalog& catalog);
void addDragBehaviours(Catalog& catalog);
void addRouteBlocks(Catalog& catalog);

void addSpriteFunctions(Catalog& catalog);
void addGameFunctions(Catalog& catalog);
void addMathFunctions(Catalog& catalog);
void addPlaceFunctions(Catalog& catalog);
void addPlatformFunctions(Catalog& catalog);
void addGridFunctions(Catalog& catalog);
void addWayFunctions(Catalog& catalog);
void addSequenceFunctions(Catalog& catalog);
void addTileFunctions(Catalog& catalog);

} // namespace brickloop
