#include "editor/import/update/Report.h"

namespace brickloop {

namespace {

std::string listSome(Names all)
{
    constexpr std::size_t mostShown = 6;
    const std::size_t more = all.size() - std::min(all.size(), mostShown);
    all.resize(all.size() - more);
    return more > 0 ? localized("{} and {} more", join(all, ", "), more) : join(all, ", ");
}

} // namespace

Names UpdateReport::notes(const std::string& file, const OriginalNames& names) const
{
    const auto title = [&](const NamedItem& item) {
        return localized("the {} “{}”", noun(item.first), names.nameNow(item.first, item.second));
    };
    const auto titles = [&](std::vector<NamedItem> items) {
        // Levels and types say more than the images that they show.
        std::ranges::stable_sort(items, std::greater(), &NamedItem::first);
        Names all(items.size());
        std::ranges::transform(items, all.begin(), title);
        return listSome(all);
    };
    Names changes;
    if (!updated.empty())
        changes.push_back(localized("updated {}", titles(updated)));
    if (!added.empty())
        changes.push_back(localized("added {}", titles(added)));
    if (!removed.empty())
        changes.push_back(localized("removed {}", titles(removed)));
    Names lines{changes.empty() ? localized("“{}” was imported before, and there is nothing to update.", file)
                                : localized("Importing “{}” again {}.", file, join(changes, "; "))};
    for (const Conflict& each : conflicts) {
        if (!each.overwritten.empty())
            lines.push_back(localized("In {}, the file won over your edits: {}.", title(each.item),
                                      listSome({each.overwritten.begin(), each.overwritten.end()})));
        if (!each.kept.empty())
            lines.push_back(localized("In {}, your edits were kept though the file has changed too: {}.",
                                      title(each.item), listSome({each.kept.begin(), each.kept.end()})));
    }
    if (!leftOver.empty())
        lines.push_back(localized("The game keeps what the file no longer has: {}.", titles(leftOver)));
    return lines;
}

} // namespace brickloop
