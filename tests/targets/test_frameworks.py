"""What the host reads from the bundled adapters."""

from dataclasses import replace

from opconform.targets import frameworks


def test_a_bundled_adapter_without_a_tested_release_is_not_suggested(monkeypatch):
    torch = frameworks.frameworks()["torch"]
    monkeypatch.setattr(frameworks, "_bundled", lambda: {"torch": torch, "new": replace(torch, name="new", tested="")})
    assert frameworks.pinned_targets() == {"torch": f"torch=={torch.tested}"}
