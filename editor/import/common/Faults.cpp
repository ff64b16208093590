#include "editor/import/common/Faults.h"

#include "gamecore/storage/Files.h"

namespace brickloop {

Result<> catchImportFaults(const std::function<void()>& import)
{
    try {
        import();
        return {};
    } catch (const ImportFault& fault) {
        return failure(std::string(fault.what()));
    } catch (const ImportCancelled&) {
        return failure("The import was cancelled.");
    }
}

void Origin::fail(std::string_view cause) const
{
    throw ImportFault(fileFailure(file, line > 0 ? localized("line {}: {}", line, cause) : cause).value());
}

} // namespace brickloop
