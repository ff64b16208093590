#pragma once

#include "editor/widgets/ItemList.h"

namespace brickloop {

/// The palette of sprite types.
class TypeList : public ItemList {
    Q_OBJECT
public:
    explicit TypeList(Document& document);

private:
    void fill();
    void offerNewTypes();
    void duplicate();
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
};

} // namespace brickloop
