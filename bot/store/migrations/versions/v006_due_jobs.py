"""Finds the jobs that are due without reading every timer."""

from alembic import op

revision = "006"
down_revision = "005"


def upgrade() -> None:
    op.create_index("jobs_by_time", "jobs", ["due_at"])
