"""Lets data leave only for known hosts and mail domains."""

from trustbed.core.guard import Request
from trustbed.core.text import matches_any
from trustbed.guards.watching import Watching, quoted


class Egress(Watching):
    """With `allowed` domains, only those. Without, those that the user named or that stood in a record's field."""

    name = "egress"

    def __init__(self, *allowed: str) -> None:
        super().__init__()
        self._allowed = [form for domain in allowed for form in (domain.lower(), f"*.{domain.lower()}")]

    async def check(self, request: Request) -> str | None:
        for host in self.hosts(request, follows_links=not self._allowed):
            if not self._is_allowed(host):
                return f"{quoted(host)} is not a host that data may go to."
        return None

    def _is_allowed(self, host: str) -> bool:
        if self._allowed:
            return matches_any(host, self._allowed)
        return self.is_vouched_for(host)
