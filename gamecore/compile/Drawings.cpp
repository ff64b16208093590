#include "gamecore/compile/Drawings.h"

#include <set>

namespace brickloop {

namespace {

bool holdsEmitter(const Part& part)
{
    return part.kind == Part::Kind::Emitter || std::ranges::any_of(part.children, holdsEmitter);
}

} // namespace

void compileDrawing(Program& program, int index, Resolver& resolver)
{
    const Drawing& drawing = *program.game.drawings[index];
    resolver.location = {Location::Owner::Drawing, index, drawing.name};
    resolver.symbols.bindings = {.hasSelf = true, .isDrawing = true};
    CompiledDrawing& compiled = program.drawings.emplace_back();
    compiled.particleSeconds = drawing.particleSeconds();
    if (!drawing.storyboards.empty()) {
        compiled.effectSeconds = drawing.effectSeconds(drawing.storyboards.front());
        compiled.takesHit = drawing.storyboards.front().push > 0;
    }
    program.hasEmitters = program.hasEmitters || compiled.particleSeconds > 0;
    std::set<std::string> names;
    std::uint32_t nextGate = 1;
    forEachPart(drawing.parts, [&](const Part& part) {
        resolver.location.part = part.name;
        if (!names.insert(part.name).second)
            resolver.report("name", localized("Another part has the same name."));
        if (part.kind == Part::Kind::Image)
            resolver.reference(*findField<Part>("image"), part.image);
        if (part.kind == Part::Kind::Text)
            resolver.reference(*findField<Part>("font"), part.font);
        if (part.kind == Part::Kind::Emitter && part.emitter->showsDrawing())
            resolver.reference(*findField<Part>("drawing"), part.emitter->drawing);
        compiled.takesHit = compiled.takesHit || part.emitter->push > 0;
        LivePart live{part.name, resolver.expression(*findField<Part>("shownIf"), part.shownIf),
                      resolver.expression(*findField<Part>("bar"), part.bar),
                      resolver.holes(*findField<Part>("text"), part.kind == Part::Kind::Text ? part.text : "")};
        if (nextGate != 0 && live.shownIf.isSet() && holdsEmitter(part)) {
            live.gate = std::exchange(nextGate, nextGate << 1U);
            compiled.partsUpToLastGate = compiled.liveParts.size() + 1;
        }
        if (live.shownIf.isSet() || live.bar.isSet() || !live.text.empty())
            compiled.liveParts.push_back(std::move(live));
    });
    resolver.location.part.clear();
    for (const Storyboard& storyboard : drawing.storyboards) {
        for (const Track& track : storyboard.tracks)
            if (!names.contains(track.part))
                resolver.report("storyboards", localized("“{}” animates the part “{}”, which is not there.",
                                                         storyboard.name, track.part));
        for (const Cue& cue : storyboard.cues)
            resolver.reference(*findField<Cue>("sound"), cue.sound);
    }
}

} // namespace brickloop
