#include "gamecore/sim/motion/Attachments.h"

#include "gamecore/sim/motion/Responses.h"

namespace brickloop {

namespace {

struct Hold {
    int sprite;
    const Attachment* attachment;
    int anchor;
};

const Attachment* attachmentOf(const Tick& tick, int sprite)
{
    return bodyOf(tick, sprite).attachment;
}

template <class Work> void onBehalfOf(Tick& tick, const Hold& hold, const Work& work)
{
    tick.at(*locationOf(tick, hold.sprite, hold.attachment), work);
}

/// Sprites take their turns in order of index, so only anchors after this sprite are still out of place.
void placeLaterAnchors(Tick& tick, int sprite, int anchor, bool mayLose)
{
    std::vector<Hold> chain;
    // A sprite is entered in the set once, which also ends a circle.
    while (anchor > sprite && attachmentOf(tick, anchor) &&
           tick.motion.placedEarly.insert(tick.sprite(anchor).id).second) {
        Hold& hold = chain.emplace_back(Hold{anchor, attachmentOf(tick, anchor), -1});
        onBehalfOf(tick, hold, [&] { hold.anchor = hold.attachment->anchorOf(tick.context(hold.sprite)); });
        anchor = hold.anchor;
    }
    for (std::size_t index = chain.size(); index-- > 0;) {
        const Hold& hold = chain[index];
        onBehalfOf(tick, hold, [&] {
            if (hold.anchor >= 0 && tick.sprite(hold.anchor).alive)
                hold.attachment->follow(tick, tick.context(hold.sprite), hold.anchor);
            else if (mayLose)
                hold.attachment->loseAnchor(tick, hold.sprite);
        });
    }
}

bool hasContacts(const CompiledType& type)
{
    const Body& body = type.body;
    return !type.pieces.empty() && (body.isObstacle || body.isSensed || !body.senses.empty());
}

class ChainLinker {
public:
    explicit ChainLinker(Tick& tick)
        : m_tick(tick), m_random(tick.world.random), m_linkOf(tick.world.spriteCount(), unseen)
    {
    }

    void linkChainOf(int sprite)
    {
        m_chain.clear();
        while (sprite >= 0 && m_linkOf[sprite] == unseen && attachmentOf(m_tick, sprite)) {
            m_linkOf[sprite] = unlinked;
            Hold& hold = m_chain.emplace_back(Hold{sprite, attachmentOf(m_tick, sprite), -1});
            onBehalfOf(m_tick, hold, [&] { hold.anchor = hold.attachment->anchorOf(contextOf(sprite)); });
            sprite = hold.anchor;
        }
        // Sprites that hold on to each other in a circle have no root to move with.
        if (std::ranges::find(m_chain, sprite, &Hold::sprite) != m_chain.end())
            return;
        for (std::size_t index = m_chain.size(); index-- > 0;)
            if (const Hold& hold = m_chain[index]; hold.anchor >= 0)
                onBehalfOf(m_tick, hold, [&] { link(hold); });
    }

    std::vector<AttachmentLink> takeLinks()
    {
        std::ranges::sort(m_links, {}, &AttachmentLink::sprite);
        return std::move(m_links);
    }

private:
    static constexpr int unseen = -2;
    static constexpr int unlinked = -1;

    /// The behaviour evaluates its expressions again after movement, and only then uses up random numbers.
    Context contextOf(int sprite)
    {
        Context context = m_tick.context(sprite);
        context.random = &m_random;
        return context;
    }

    void link(const Hold& hold)
    {
        const auto [before, now] = hold.attachment->offsetsFrom(contextOf(hold.sprite), hold.anchor);
        const AttachmentLink above =
            m_linkOf[hold.anchor] >= 0 ? m_links[m_linkOf[hold.anchor]] : AttachmentLink{.root = hold.anchor};
        Sprite& sprite = m_tick.sprite(hold.sprite);
        m_linkOf[hold.sprite] = static_cast<int>(m_links.size());
        m_links.push_back({hold.sprite, above.root, above.swing + now - before, sprite.position});
        const Vec2 place = m_tick.sprite(hold.anchor).position + before;
        sprite.position = {bounded(place.x), bounded(place.y)};
    }

    Tick& m_tick;
    Random m_random;
    /// By sprite: an index into the links, or one of the two values above.
    std::vector<int> m_linkOf;
    std::vector<AttachmentLink> m_links;
    std::vector<Hold> m_chain;
};

} // namespace

void startAttached(Tick& tick, const Attachment& attachment, int sprite)
{
    const int anchor = attachment.anchorOf(tick.context(sprite));
    // Only as a level begins can an anchor be waiting for its own start.
    if (tick.world.time == 0) {
        if (tick.motion.placedEarly.erase(tick.sprite(sprite).id) > 0)
            return;
        placeLaterAnchors(tick, sprite, anchor, false);
    }
    if (anchor >= 0)
        attachment.follow(tick, tick.context(sprite), anchor);
}

void followAnchor(Tick& tick, const Attachment& attachment, int sprite)
{
    if (tick.motion.placedEarly.contains(tick.sprite(sprite).id))
        return;
    const int anchor = attachment.anchorOf(tick.context(sprite));
    placeLaterAnchors(tick, sprite, anchor, true);
    if (anchor >= 0 && tick.sprite(anchor).alive)
        attachment.follow(tick, tick.context(sprite), anchor);
    else
        attachment.loseAnchor(tick, sprite);
}

std::vector<AttachmentLink> linkAttachments(Tick& tick)
{
    const auto isSwept = [](const CompiledType& type) { return type.body.attachment && hasContacts(type); };
    if (!tick.anyTypeInPlay(isSwept))
        return {};

    ChainLinker linker(tick);
    for (int index = 0; index < tick.world.spriteCount(); ++index)
        if (const Sprite& sprite = tick.sprite(index); sprite.alive && isSwept(tick.program.types[sprite.type]))
            linker.linkChainOf(index);
    return linker.takeLinks();
}

} // namespace brickloop
